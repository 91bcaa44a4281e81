import { themeComponents } from '@octavo/theme/site';

const DocCardList: typeof themeComponents.DocCardList = themeComponents.DocCardList;

export default DocCardList;
