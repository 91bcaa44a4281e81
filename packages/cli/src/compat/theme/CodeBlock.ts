export { CodeBlock as default } from '@octavo/theme';
