// Importing tfjs from an ES module makes Node scan megabytes for export names, which doubles the time to load it.
import tf = require('@tensorflow/tfjs');

export = tf;
