import { themeComponents } from '@octavo/theme/site';

const Tabs: typeof themeComponents.Tabs = themeComponents.Tabs;

export default Tabs;
