require('fast-check').configureGlobal({ seed: 12 });
