export { Details } from '@octavo/theme';
