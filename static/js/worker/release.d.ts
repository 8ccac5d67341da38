/** The server writes this line ahead of the script, so the script's bytes change with each release. */
declare const RELEASE: { version: string; files: string[] };
