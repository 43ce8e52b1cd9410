// Makes a user's text safe to put beside other text.

/** A direction control such as U+202E is invisible, and would reverse whatever follows the user's text. */
export const withoutBidiControls = (text: string): string => text.replace(/\p{Bidi_Control}/gu, "");
