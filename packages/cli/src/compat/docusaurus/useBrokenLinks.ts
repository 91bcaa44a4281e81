type Collect = (address: string | undefined) => void;

const collector = { collectAnchor() {}, collectLink() {} };

/** The compiler checks links, and never sees those of components. So there is nothing to collect. */
export default function useBrokenLinks(): { collectAnchor: Collect; collectLink: Collect } {
  return collector;
}
