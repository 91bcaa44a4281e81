// React's hot reloading must be set up before any component is loaded, so this is a script of its own.
import '@vitejs/plugin-react/preamble';
