export { Admonition as default } from '@octavo/theme';
