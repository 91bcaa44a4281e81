// What the inline script and the app agree on.

/** An attribute of `<html>`, set while scripts are off or have failed to load. */
export const NO_SCRIPTS = 'data-no-scripts';
export const SCRIPTS_BANNER_ID = 'oc-scripts-banner';

/** An attribute of `<html>`, set while 404.html stands at an address that may yet turn out to be a page's. */
export const LOOKING_UP = 'data-looking-up';

/** A host may send 404.html for a page's address with a slash or an `.html` too many. */
export const EXTRA_ENDING: RegExp = /(\/|\.html)$/;
