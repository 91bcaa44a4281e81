// Each address is given by the packages' own files, or is a standard page of the repository that they name.
export const REPOSITORY = 'https://github.com/remirror/remirror';
export const REMIRROR_SITE = 'https://remirror.io';
export const PROSEMIRROR_FORUM = 'https://discuss.prosemirror.net';
export const PROSEMIRROR_GUIDE = 'https://prosemirror.net/docs/guide/';
