/** Says why this Node cannot run Vite, if it cannot. It must agree with `engines` in package.json. */
export function nodeProblem() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined;
  return `Octavo needs Node 22.12 or later, or Node 20 from 20.19, and this is ${process.versions.node}. Install a newer Node, and then the packages again.`;
}
