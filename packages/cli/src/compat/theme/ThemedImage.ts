export { ThemedImage as default } from '@octavo/theme';
