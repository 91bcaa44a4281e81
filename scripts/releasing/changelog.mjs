/** Says why a changelog is not ready for the release of a version, if it is not. */
export function changelogProblem(text, version) {
  const sections = text.split(/^## /m).slice(1);
  const [first, ...earlier] = sections.map((section) => section.split(/\s/, 1)[0]);
  if (first !== version) return `its first section is "${first ?? ''}". Name it "## ${version}"`;
  if (earlier.includes(version)) return `it has two sections for ${version}. Choose a new version`;
  if (earlier.includes('Unreleased')) return `it still has a section "Unreleased". Move its entries to ${version}`;
  if (!/^- \S/m.test(sections[0])) return `the section ${version} lists no change`;
  return undefined;
}
