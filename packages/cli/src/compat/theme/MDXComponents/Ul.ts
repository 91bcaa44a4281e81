/** A copy of the table of components names this for its tag, which needs none here. */
export default 'ul' as const;
