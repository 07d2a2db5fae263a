export const protocolFolder = (study) => new URL(`${study}/`, import.meta.url);
