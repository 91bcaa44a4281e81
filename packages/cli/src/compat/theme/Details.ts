export { Details as default } from '@octavo/theme';
