package charset

import "strings"

const (
	utf8Label     = "UTF-8"
	utf16LELabel  = "UTF-16LE"
	utf16BELabel  = "UTF-16BE"
	gbLabel       = "GB18030"
	big5Label     = "Big5"
	shiftJISLabel = "Shift_JIS"
	eucJPLabel    = "EUC-JP"
	jisLabel      = "ISO-2022-JP"
	eucKRLabel    = "EUC-KR"
	westernLabel  = "Windows-1252"
	cyrillicLabel = "Windows-1251"
)

// Choices lists the labels a reader can pick from. UTF-16 is left out, as it is never in doubt.
var Choices = []string{
	utf8Label, gbLabel, big5Label, shiftJISLabel, eucJPLabel, jisLabel, eucKRLabel,
	westernLabel, "Windows-1250", "ISO-8859-2", "ISO-8859-15", "Macintosh", cyrillicLabel, "KOI8-R",
}

// aliases gives each encoding's other names as fold writes them, between spaces. As in browsers,
// a name stands for the largest set that contains it: GB2312 for GB18030, Latin-1 for Windows-1252.
var aliases = [...]struct{ label, names string }{
	{utf8Label, " utf utf8bom utf8sig utf8n utf8mb4 unicode11utf8 65001 "},
	{gbLabel, " gb gbk gb2312 gb231280 gb23121980 gb180302000 gb180302005 gb180302022 euccn chinese" +
		" isoir58 iso58gb231280 macchinesesimp chs 936 54936 "},
	{big5Label, " big5hkscs cnbig5 bigfive big5eten macchinesetrad cht 950 "},
	{shiftJISLabel, " sjis sjiswin mskanji kanji 31j macjapanese shiftjis2004 shiftjisx0213 932 943 "},
	{eucJPLabel, " euc ujis eucjis eucjpms eucpkdfmtjapanese 20932 51932 "},
	{jisLabel, " jis iso2022jp1 iso2022jp2 50220 50221 "},
	{eucKRLabel, " ksc ksc5601 ksc56011987 ksc56011989 ksx1001 isoir149 korean mackorean uhc 949 51949 "},
	{westernLabel, " iso88591 iso885911987 88591 latin1 isolatin1 l1 isoir100 ascii usascii ansi ansix341968 819 28591 "},
	{cyrillicLabel, " "},
	{utf16LELabel, " utf16 ucs2 ucs2le unicode unicodelittle 1200 "},
	{utf16BELabel, " ucs2be unicodebig unicodefffe 1201 "},
	{"Macintosh", " mac macroman macosroman 10000 "},
	{"x-mac-cyrillic", " macukrainian 10007 "},
	{"KOI8-R", " koi koi8 20866 "},
	{"KOI8-U", " koi8ru 21866 "},
	{"IBM866", " "},
	{"Windows-874", " tis620 iso885911 "},
	{"Windows-1250", " "},
	{"Windows-1253", " "},
	{"Windows-1254", " iso88599 latin5 l5 "},
	{"Windows-1255", " "},
	{"Windows-1256", " "},
	{"Windows-1257", " "},
	{"Windows-1258", " "},
	{"ISO-8859-2", " latin2 isolatin2 l2 "},
	{"ISO-8859-3", " latin3 l3 "},
	{"ISO-8859-4", " latin4 l4 "},
	{"ISO-8859-5", " cyrillic "},
	{"ISO-8859-6", " arabic "},
	{"ISO-8859-7", " greek "},
	{"ISO-8859-8", " hebrew iso88598i "},
	{"ISO-8859-10", " latin6 l6 "},
	{"ISO-8859-13", " latin7 "},
	{"ISO-8859-14", " latin8 "},
	{"ISO-8859-15", " latin9 l9 "},
	{"ISO-8859-16", " latin10 "},
}

const maxNameLength = 40

// Lookup returns the label of the encoding that name stands for, ignoring case and punctuation.
// Every label is also a WHATWG one.
func Lookup(name string) (label string, ok bool) {
	if len(name) > maxNameLength {
		return "", false
	}
	key := fold(name)
	if key == "" {
		return "", false
	}
	word := " " + key + " "
	for _, alias := range aliases {
		if strings.Contains(alias.names, word) || key == fold(alias.label) {
			return alias.label, true
		}
	}
	return "", false
}

// fold keeps a name's letters and digits and drops vendor prefixes, so that "x-windows-949",
// "MS949" and "cp949" all become "949".
func fold(name string) string {
	kept := make([]byte, 0, maxNameLength)
	for _, b := range []byte(name) {
		if isLetter(b) || isDigit(b) {
			kept = append(kept, b|0x20)
		}
	}
	key := string(kept)
	for _, prefix := range [...]string{"x", "cs", "windows", "win", "cp", "ms", "ibm"} {
		key = strings.TrimPrefix(key, prefix)
	}
	return key
}
