package search

// vocabulary holds the words of a language that a query treats specially. They have no accents.
type vocabulary struct {
	// stopWords tell little of what a query is about, and lightWords less than others.
	stopWords, lightWords string
	// relatedWords are synonyms that every site has. They count for less than a site's own.
	relatedWords [][]string
}

// vocabularies is by the first part of a locale's code.
var vocabularies = map[string]vocabulary{
	"en": {englishStopWords, englishLightWords, englishRelatedWords},
	"ar": {stopWords: "الى ان او اين عن على في كيف لا لماذا ما ماذا متى مع من هذا هذه هل هو هي"},
	"da": {stopWords: "af at de den der det du en er et for hvad hvor hvordan hvorfor i jeg kan med min og om pa som til"},
	"de": {stopWords: "als am an auf aus bei das dem den der des die ein eine einem einen einer es fur ich im in ist kann konnen man mein meine mit oder sind und von wann warum was welche wie wird wo zu zum zur"},
	"es": {stopWords: "a al como con cual cuando de del donde el en es esta la las lo los me mi o para por puedo que se son su un una y"},
	"fi": {stopWords: "etta ja kuinka miksi mika missa miten mita on ovat se tai voin voinko"},
	"fr": {stopWords: "a au aux avec ce comment d dans de des du en est et il j je l la le les ma mes mon ou par peut pour pourquoi puis qu quand que quel quelle qui sont sur un une"},
	"hu": {stopWords: "a az egy es hogy hogyan hol mi miert mikor vagy van"},
	"it": {stopWords: "a al che come con cosa da dei del della di dove e gli i il in l la le lo mio o per perche posso quando si sono su un una"},
	"nl": {stopWords: "de een en het hoe ik in is kan met mijn of om op te van voor waar waarom wanneer wat welke zijn"},
	"no": {stopWords: "a av de den det du en er et for hva hvor hvordan hvorfor i jeg kan med min og om pa som til"},
	"pt": {stopWords: "a ao as com como da das de do dos e em eu meu minha na no o onde os ou para por porque posso qual quando que sao se um uma"},
	"ro": {stopWords: "a cand care ce cu cum de din este in la o pe pentru pot sa sau si sunt un unde"},
	"ru": {stopWords: "в где для зачем и из или к как какои когда ли мне можно мои на о от по почему с такое что чтобы это я"},
	"sv": {stopWords: "ar att av de den det du en ett for hur i jag kan med min och om pa som till vad var varfor"},
	"tr": {stopWords: "bir bu da de icin ile mi mu nasil ne neden nedir nerede ve veya"},
}

const englishStopWords = "a about after against all also am an and any are as at be because been before behind being between " +
	"both but by can could did do does doesn don during each every for from had has have having here how i if in inside " +
	"instead into is isn it its just me more most my no nor not of on or other our over own please s same should so some such " +
	"t than that the their them then there these they this those through to too under until us very via want was we were what " +
	"when where whether which while who why will with within without would you your"

// englishLightWords tell what a reader wants to do, and seldom what with.
const englishLightWords = "add allow change check choose create different example find get give keep let make need new one only " +
	"put see set setup show specific take tell try use using way work write"

// englishRelatedWords holds sets of words that writing on software uses for one thing. None names a product.
var englishRelatedWords = [][]string{
	{"abort", "cancel"},
	{"accessibility", "a11y"},
	{"add", "insert"},
	{"argument", "parameter"},
	{"authentication", "login", "credentials"},
	{"authorization", "permission"},
	{"automatically", "auto"},
	{"binary", "executable", "bin"},
	{"breaking changes", "migration"},
	{"build", "compile"},
	{"change", "modify", "customize"},
	{"check", "verify", "validate"},
	{"cli", "command line", "terminal"},
	{"configuration", "config", "settings", "options"},
	{"convert", "transform"},
	{"create", "write", "new"},
	{"custom", "own"},
	{"database", "db"},
	{"delete", "remove", "uninstall", "clear"},
	{"dependencies", "deps"},
	{"deploy", "hosting"},
	{"development", "dev"},
	{"difference", "compare", "comparison", "vs"},
	{"directory", "folder", "dir"},
	{"disable", "turn off"},
	{"documentation", "docs"},
	{"duplicate", "dedupe", "deduplicate"},
	{"empty", "blank"},
	{"enable", "turn on"},
	{"environment", "env"},
	{"error", "failure", "exception"},
	{"example", "sample", "demo"},
	{"faq", "frequently asked questions"},
	{"getting started", "quick start", "introduction"},
	{"ignore", "skip", "exclude"},
	{"image", "picture", "photo"},
	{"initialize", "init", "scaffold", "new project"},
	{"install", "set up", "setup"},
	{"internationalization", "i18n", "localization", "translation"},
	{"javascript", "js"},
	{"keyboard shortcut", "key binding", "keymap", "hotkey"},
	{"log", "logging", "verbose"},
	{"maximum", "max", "limit"},
	{"minimum", "min"},
	{"obsolete", "deprecated"},
	{"outdated", "out of date", "stale"},
	{"override", "overwrite", "force"},
	{"parallel", "concurrent"},
	{"performance", "speed", "slow", "faster"},
	{"pin", "exact version"},
	{"platform", "operating system", "os"},
	{"plugin", "extension", "addon"},
	{"property", "prop", "attribute"},
	{"rebuild", "recompile"},
	{"regular expression", "regex", "regexp"},
	{"release notes", "changelog"},
	{"repository", "repo"},
	{"reset", "restore", "revert"},
	{"run", "execute"},
	{"security", "vulnerability"},
	{"show", "display"},
	{"sign in", "log in", "login"},
	{"timeout", "time out"},
	{"troubleshooting", "problem", "debug"},
	{"tutorial", "guide", "walkthrough"},
	{"typescript", "ts"},
	{"upgrade", "update"},
	{"watch", "monitor"},
	{"workspace", "monorepo"},
}
