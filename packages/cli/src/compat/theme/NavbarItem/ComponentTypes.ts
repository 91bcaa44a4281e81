/** The theme renders the built-in types of item, so a site's table adds only its own. */
const ComponentTypes: Record<string, never> = {};

export default ComponentTypes;
