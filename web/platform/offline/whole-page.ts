// Tells the page from whatever else a download may bring.

/**
 * False for a school's sign-in page, and for the page cut short. A host may add a script of its own, so this cannot be
 * a checksum. No part of the page can hold `</script`, so only the real end matches.
 */
export const isWholePage = (html: string): boolean => /<\/script>\s*<template id="end">/.test(html);
