/** Where a study's `protocol.md` and profiles are, in the checkout or installed. */
export function protocolFolder(study: string): URL;
