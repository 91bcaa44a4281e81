export { TOCInline as default } from '@octavo/theme';
