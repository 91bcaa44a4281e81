// What only a landing page shows. It is loaded with the first of them.
export { Features, Hero } from '../page/landing.tsx';
