package frontmatter

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/octavo-docs/octavo/go/internal/tool/diag"
	"github.com/octavo-docs/octavo/go/internal/tool/yamldata"
)

// Date is a moment in RFC 3339 form, in UTC. It is empty if unknown.
type Date string

// DateOf returns the Date of a time. The zero time has none.
func DateOf(t time.Time) Date {
	if t.IsZero() {
		return ""
	}
	return Date(t.UTC().Truncate(time.Millisecond).Format(time.RFC3339Nano))
}

// Compare orders dates, an unknown one first. Their text alone would put 00.5Z before 00Z.
func (date Date) Compare(other Date) int {
	return strings.Compare(strings.TrimSuffix(string(date), "Z"), strings.TrimSuffix(string(other), "Z"))
}

var (
	clockAtEnd   = regexp.MustCompile(`(?i)(?:T|,?\s+)(\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?)\s*([AP]M)?\s*(?:Z|UTC?|GMT|([ECMP][SD]T))?\s*(?:([+-])(\d{1,2}):?(\d\d)?)?(?:\s*\(.*\))?$`)
	yearLast     = regexp.MustCompile(`^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$|^(\d{1,2})[-/](\d{1,2})[-/](\d\d)$`)
	lateDay      = regexp.MustCompile(`^(\d{4} \d{1,2}) (29|30|31)$`)
	zoneAfterDay = regexp.MustCompile(`^([^:]*\d)\s*(?:Z|UTC|GMT)$`)
	// gitDate has its year between the time and the zone.
	gitDate = regexp.MustCompile(`^(\w{3} \w{3} +\d{1,2}) (\d\d:\d\d:\d\d) (\d{4})`)
	// looseOffset is a zone after a time with no T, as Jekyll writes it, and yamlOffset one that YAML knows.
	looseOffset  = regexp.MustCompile(`(\s\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?)\s*(?:GMT|UTC)?[+-]\d{1,2}(?::?\d\d)?(?:\s*\(.*\))?$`)
	yamlOffset   = regexp.MustCompile(`^\d{4}-\d\d?-\d\d?\s+\d\d?:\d\d:\d\d(?:\.\d*)?\s*[+-]\d\d?(?::\d\d)?$`)
	weekday      = regexp.MustCompile(`(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s+`)
	ordinal      = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`)
	september    = regexp.MustCompile(`(?i)\bsept\b`)
	daySeparator = regexp.MustCompile(`[-/.,\s]+`)

	dayLayouts = []string{
		"2006 1 2", "January 2 2006", "Jan 2 2006", "2 January 2006", "2 Jan 2006", "2006 Jan 2", "20060102", "2006 1", "January 2006", "2006",
		"2006 January 2", "Jan 2006", "2 Jan 06", "Jan 2 06",
	}
	clockLayouts = []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"}

	// zoneHours holds the zones that JavaScript knows by name.
	zoneHours = map[string]int{"EDT": -4, "EST": -5, "CDT": -5, "CST": -6, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8}
)

// DecodeYAML implements yamldata.Unmarshaler. A time with no zone is in UTC.
func (date *Date) DecodeYAML(d *yamldata.Decoder, node *yaml.Node) {
	text := zoneAfterDay.ReplaceAllString(gitDate.ReplaceAllString(strings.TrimSpace(node.Value), "$1 $3 $2"), "$1")
	// Docusaurus drops such a zone. So the post keeps the day that its readers know.
	if node.Style != 0 || !yamlOffset.MatchString(text) {
		text = looseOffset.ReplaceAllString(text, "$1")
	}
	day, sinceMidnight, ok := cutClock(text)
	if match := yearLast.FindStringSubmatch(day); match != nil {
		if match[1] == "" {
			match = []string{day, match[4], match[5], "20" + match[6]}
		}
		first, _ := strconv.Atoi(match[1])
		second, _ := strconv.Atoi(match[2])
		if first > 12 {
			first, second = second, first
		}
		day = fmt.Sprintf("%s-%02d-%02d", match[3], first, second)
		if first != second && second <= 12 {
			d.Report(diag.AmbiguousDate, node, fmt.Sprintf("the date %q could have its day or its month first, and was read as %s", node.Value, day),
				"Write it as year-month-day.")
		}
	}
	midnight, isDay := ParseDay(day)
	if !ok || !isDay {
		d.Mismatch(node, "a date such as 2024-03-01 or 2024-03-01T09:30Z")
		return
	}
	*date = DateOf(midnight.Add(sinceMidnight))
}

// ParseDay reads a day with the year first, or with the month in words. As in JavaScript, the 31st of
// a shorter month runs over into the next.
func ParseDay(text string) (time.Time, bool) {
	text = ordinal.ReplaceAllString(weekday.ReplaceAllString(text, ""), "$1")
	text = september.ReplaceAllString(text, "Sep")
	text = daySeparator.ReplaceAllString(text, " ")
	if match := lateDay.FindStringSubmatch(text); match != nil {
		day, _ := strconv.Atoi(match[2])
		if month, err := time.Parse("2006 1", match[1]); err == nil {
			return month.AddDate(0, 0, day-1), true
		}
	}
	return parseAny(dayLayouts, text)
}

// cutClock splits off a time of day, as an offset from midnight UTC.
func cutClock(text string) (day string, sinceMidnight time.Duration, ok bool) {
	match := clockAtEnd.FindStringSubmatch(text)
	if match == nil {
		return text, 0, true
	}
	clock, ok := parseAny(clockLayouts, match[1]+strings.ToUpper(match[2]))
	hours, _ := strconv.Atoi(match[4] + match[5])
	minutes, _ := strconv.Atoi(match[4] + match[6])
	hours += zoneHours[strings.ToUpper(match[3])]
	sinceMidnight = time.Duration(clock.Hour()-hours)*time.Hour + time.Duration(clock.Minute()-minutes)*time.Minute +
		time.Duration(clock.Second())*time.Second + time.Duration(clock.Nanosecond())
	return strings.TrimSuffix(text, match[0]), sinceMidnight, ok
}

func parseAny(layouts []string, text string) (time.Time, bool) {
	for _, layout := range layouts {
		if parsed, err := time.Parse(layout, text); err == nil {
			return parsed, true
		}
	}
	return time.Time{}, false
}
