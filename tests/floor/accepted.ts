// Too-new features that do no harm, each with the reason.

export const inSource = {
  "css.at-rules.page": "Safari prints with its own margins.",
  "css.properties.-webkit-tap-highlight-color": "Only browsers that have it draw the highlight that it removes.",
  "css.properties.contain-intrinsic-block-size": "It goes with content-visibility.",
  "css.properties.content-visibility": "It only saves time.",
  "css.properties.font-family.ui-rounded": "The next font in the list is used.",
  "css.properties.forced-color-adjust": "Safari has no forced colours.",
  "css.properties.hyphens": "The build adds the prefixed form.",
  "css.properties.print-color-adjust": "The build adds the prefixed form.",
  "css.properties.scrollbar-width": "The scroll bar has its usual width.",
  "css.properties.text-align.match-parent": "-webkit-match-parent stands before it.",
  "css.properties.text-wrap": "Lines are filled in the usual way.",
  "css.properties.user-select": "The build adds the prefixed form.",
  "html.elements.dialog.closedby": "Escape and the button still close a dialog.",
  "html.elements.video.playsinline": "Only iOS needs it.",
  "html.global_attributes.autocapitalize": "It is for screen keyboards, and iOS has it.",
};

export const inLibraries = {
  "api.Document.moveBefore": "Preact asks first.",
  "api.Scheduler.yield": "qr asks first.",
  "javascript.builtins.Error.captureStackTrace": "fflate asks first.",
  "javascript.builtins.Symbol.dispose": "Preact's signals only use it as a key, for which undefined serves.",
};
