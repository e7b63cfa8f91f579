#include "strangers/excess.h"

#include "base/bounds.h"

#define CHECK "check input"
#define RESOLVE "resolve input p --seed 1"
#define TO_MAP "import input --kind map -o out.xml"
#define TO_FORCES "import input --kind oob -o out.xml"

#define MAP "<map format='1' name='m'><grid columns='3' rows='3'/>"
#define RULES "<ruleset format='1' id='r'>"
#define OUTPUT RULES "<procedure id='p'><output id='x'>"
#define END_OUTPUT "</output></procedure></ruleset>"
#define FORMULA(text) OUTPUT text END_OUTPUT
#define FORCES "<oob format='1' name='f'>"
#define TILED(size)                                                                                \
  "<map orientation='hexagonal' " size " tilewidth='60' tileheight='52' hexsidelength='30' "       \
  "staggeraxis='x' staggerindex='odd'>"
#define BOARD(size) "<a.GameModule><a.Map><a.BoardPicker><a.Board name='b' " size ">"
#define END_BOARD "</a.Board></a.BoardPicker></a.Map></a.GameModule>"
#define RECIPE(kilometres)                                                                         \
  "<recipe format='1'><projection kind='mercator' west='0' east='90' south='0' north='60' "        \
  "kilometres='" kilometres                                                                        \
  "'/><map format='1' name='m'><grid/><terrain id='t' symbol='t'/></map>"                          \
  "<land terrain='t' water='t'><outline>1,1 1,2 2,2</outline></land>"

const HlExcess hl_excesses[] = {
    /* Files and XML */
    {"document-size", CHECK, "limit of 32.0", MAP, .padded_size = HL_MAX_DOCUMENT_BYTES + 1},
    {"module-size", TO_MAP, "limit of 1.0", "PK", .padded_size = HL_MAX_MODULE_BYTES + 1},
    {"module-of-nothing", TO_MAP, "damaged", "PK", .padded_size = HL_MAX_MODULE_BYTES},
    {"xml-depth", CHECK, "nested too deeply", MAP, "<a>", 1000000},
    {"xml-elements", CHECK, "400000 elements", MAP, "<a/>\n", HL_MAX_XML_ELEMENTS},
    {"xml-comments", CHECK, "400000 comments", MAP, "<!---->\n", 2000000},
    {"xml-nodes", CHECK, "elements and attributes", MAP, "<a b='1' c='2' d='3'/>\n", 390000},
    {"xml-attributes", CHECK, "600 attributes", MAP "<a", " a#=''", 200000, "/></map>"},
    {"xml-namespaces", CHECK, "600 attributes", MAP "<a", " xmlns:a#='a'", 200000, "/></map>"},
    {"xml-names", CHECK, "different names", MAP, "<a#/>", 390000},
    {"xml-errors", CHECK, "input:1:", MAP "<a>", "&b;&", 2000000},
    {"schema-errors", CHECK, "'a' is not allowed", MAP, "<caption a=''/>", 300000, "</map>"},

    /* Archives */
    {"archive-members", CHECK, "65536 files", .count = HL_MAX_ARCHIVE_MEMBERS, .member = "*"},
    {"package-bomb", CHECK, "too large when unpacked", NULL, " ", HL_MAX_UNPACKED_BYTES + 1,
     .member = "scenarios/scenario.xml"},
    {"module-bomb", TO_MAP, "too large when unpacked", NULL, " ", HL_MAX_DOCUMENT_BYTES + 1,
     .member = "buildFile.xml"},
    {"workbook-bomb", TO_FORCES, "too large when unpacked", NULL, " ", HL_MAX_WORKBOOK_BYTES,
     .member = "xl/sheet.xml"},

    /* Maps */
    {"hexes", CHECK, "2000000",
     "<map format='1' name='m'><grid columns='2000' rows='1001'/></map>"},
    {"map-side", CHECK, "10000", "<map format='1' name='m'><grid columns='10001' rows='1'/></map>"},
    {"sheets", CHECK, "256", MAP, "<sheet prefix='S#-'/>", HL_MAX_SHEETS + 1, "</map>"},
    {"terrains", CHECK, "4000", MAP, "<terrain id='t#' symbol='t#'/>", HL_MAX_TERRAINS + 1,
     "</map>"},
    {"features", CHECK, "32", MAP, "<feature id='f#' kind='side'/>", HL_MAX_FEATURES + 1, "</map>"},
    {"layers", CHECK, "32", MAP, "<layer id='l#'/>", HL_MAX_LAYERS + 1, "</map>"},
    {"regions", CHECK, "4000", MAP "<layer id='l'>", "<region id='r#'/>", HL_MAX_REGIONS + 1,
     "</layer></map>"},
    {"boxes", CHECK, "2000", MAP, "<box id='b#' name='B#' x='9' y='9' width='1' height='1'/>",
     HL_MAX_BOXES + 1, "</map>"},
    {"connections", CHECK, "20000", MAP, "<connection from='0101' to='0303' cost='1'/>",
     HL_MAX_CONNECTIONS + 1, "</map>"},
    {"ranges-of-hexes", CHECK, "more hexes than",
     "<map format='1' name='m'><grid columns='1400' rows='1400'/><layer id='l'><region id='r'><hexes>",
     "@0,0..@1399,1399 ", 100000, "</hexes></region></layer></map>"},
    {"tiled-hexes", TO_MAP, "2000000",
     TILED("width='9000' height='9000'") "<layer><data encoding='csv'>1</data></layer></map>"},
    {"tiled-terrains", TO_MAP, "4000 different tiles",
     TILED("width='70' height='60'") "<layer><data encoding='csv'>", "^,", 4200,
     "</data></layer></map>"},
    {"board-side", TO_MAP, "100000",
     BOARD("width='100001' height='9'") "<a.HexGrid dx='52' dy='60'/>" END_BOARD},
    {"board-hexes", TO_MAP, "2000000",
     BOARD("width='99000' height='99000'") "<a.HexGrid dx='52' dy='60'/>" END_BOARD},
    {"board-zones", TO_MAP, "2000 zones", BOARD("width='900' height='900'") "<a.ZonedGrid>",
     "<a.Zone name='Z#' path='0,0;9,0;9,9'/>", HL_MAX_BOXES + 1,
     "<a.HexGrid dx='52' dy='60'/></a.ZonedGrid>" END_BOARD},
    {"recipe-hexes", TO_MAP, "2000000", RECIPE("2") "</recipe>"},
    {"pins", TO_MAP, "500", RECIPE("500"), "<pin hex='0101' lat='1.#' lon='1'/>", HL_MAX_PINS + 1,
     "</recipe>"},
    {"json-depth", "import recipe.xml --kind map -o out.xml", "nested", "{\"a\":", "[", 1000000},
    {"json-values", "import recipe.xml --kind map -o out.xml", "2000000 values", "{\"a\":[", "0,",
     10000000, "0]}"},
    {"scan-pixels", "export scanned.xml -o shown.png", "100 million pixels",
     "GIF89a\x60\x60\x60\x60\x01\x01\x01,\x01\x01\x01\x01\x50\x50\x50\x50\x01\x02",
     .is_left_out = TRUE},
    {"picture-pixels", "export input -o out.png --dpi 300", "too large",
     "<map format='1' name='m'><grid columns='900' rows='900'/></map>"},
    {"pages", "export input -o out.pdf --paper a4", "1000",
     "<map format='1' name='m'><grid columns='900' rows='900'/></map>"},

    /* Forces, scenarios and tables */
    {"units", CHECK, "200000 units", FORCES, "<unit id='u#' name=''/>", HL_MAX_UNITS + 1, "</oob>"},
    {"formation-depth", CHECK, "nested too deeply", FORCES, "<formation id='f#' name=''>",
     HL_MAX_FORMATION_DEPTH + 1, "</oob>", .closing = "</formation>"},
    {"unit-values", CHECK, "512 values", FORCES "<unit id='u' name=''", " a#='1'",
     HL_MAX_TABLE_COLUMNS + 1, "/></oob>"},
    {"scenario-items", CHECK, "too many", "<scenario format='1' name='s' ruleset='rules.xml'>",
     "<event id='e#' name='E'/>", HL_MAX_SCENARIO_ITEMS + 1, "</scenario>"},
    {"imported-units", TO_FORCES, "100000", "name,o\n", "a,1\n", HL_MAX_UNITS / 2 + 1},
    {"table-columns", TO_FORCES, "512 columns", NULL, "a,", HL_MAX_TABLE_COLUMNS + 1},
    {"table-cells", TO_FORCES, "too large", NULL, "a\n", HL_MAX_TABLE_CELLS + 1},
    {"table-cell-text", TO_FORCES, "too large", "name\n", "a", HL_MAX_TEXT_BYTES + 1},
    {"table-sheets", TO_FORCES, "256 sheets", "<w>", "<sheet/>", HL_MAX_TABLE_SHEETS + 1, "</w>",
     .member = "xl/workbook.xml"},
    {"workbook-texts", TO_FORCES, "different texts", "<w>", "<si/>", HL_MAX_WORKBOOK_TEXTS + 1,
     "</w>", .member = "xl/sharedStrings.xml"},
    {"workbook-attributes", TO_FORCES, "600 attributes", "<w", " a#=''", 200000, "/>",
     .member = "xl/sheet.xml"},
    {"repeated-rows", TO_FORCES, "too large",
     "<d><table><table-row number-rows-repeated='2000000000'><table-cell value='1' "
     "number-columns-repeated='500'/></table-row></table></d>",
     .member = "content.xml"},

    /* Rulesets */
    {"ruleset-size", CHECK, "large", RULES, " ", HL_MAX_RULESET_BYTES, "</ruleset>"},
    {"declarations", CHECK, "too many <option>", RULES, "<option id='o#' type='bool'/>",
     HL_MAX_DECLARATIONS + 1, "</ruleset>"},
    {"enum-values", CHECK, "too many values", RULES "<enum id='e'>", "v# ", HL_MAX_ENUM_VALUES + 1,
     "</enum></ruleset>"},
    {"steps", CHECK, "too many inputs and steps", RULES "<procedure id='p'>",
     "<let id='s#'>1</let>", HL_MAX_PROCEDURE_NAMES + 1, "</procedure></ruleset>"},
    {"turns", CHECK, "too many turns",
     RULES "<calendar format='{a}/{b}'><unit id='a' from='1' to='1001'/>"
           "<unit id='b' from='1' to='1000'/></calendar></ruleset>"},
    {"chart-cells", CHECK, "too many cells",
     RULES "<chart id='c' type='int'><key id='k' type='int'/>", "<row at='#'>1</row>",
     HL_MAX_CHART_CELLS + 1, "</chart></ruleset>"},
    {"imported-chart-cells", "chart rules.xml c --import input", "10000 cells",
     "a,1,2,3,4,5,6,7,8,9,10,11\n", "#,1,1,1,1,1,1,1,1,1,1,1\n", 990},
    {"case-depth", "cases rules.xml input", "nested", "{\"a\":", "[", 1000000},
    {"case-depth-in-disguise", "cases rules.xml input", "single quotes", "{'\"':", "[", 1000000},
    {"formula-depth", CHECK, "nested too deeply", OUTPUT, "(", 100000, END_OUTPUT, "1", ")"},
    {"formula-length", CHECK, "nested too deeply", OUTPUT, "1 + ", 1000000, END_OUTPUT, "1"},
    {"list-depth", CHECK, "nested too deeply", OUTPUT, "[", HL_MAX_TYPE_DEPTH + 1, END_OUTPUT, "1",
     "]"},
    {"call-depth", CHECK, "nested too deeply", RULES,
     "<function id='f#'><output id='x'>f^()</output></function>", 1000,
     "<function id='f1000'><output id='x'>1</output></function></ruleset>"},
    {"recursion", CHECK, "itself",
     RULES "<function id='f'><output id='x' type='int'>f()</output></function></ruleset>"},

    /* Games */
    {"game-cells", "status input", "4000000 cells",
     .sql =
         "PRAGMA synchronous = OFF; WITH RECURSIVE n(i) AS (SELECT 1000000 UNION ALL SELECT i + 1 FROM n"
         " WHERE i < 5000000) INSERT INTO cells SELECT '~', i, '', '' FROM n"},
    {"column-chain", CHECK, "nested too deeply",
     "<scenario format='1' name='s' ruleset='rules.xml'><log id='l'><row k='1'/></log>"
     "<rules><log id='l' key='k'><column id='k' type='int'/>",
     "<column id='c#'>c^ + 1</column>", 1000,
     "<column id='c1000'>k</column><warn when='c0 > 0'>x</warn></log></rules></scenario>"},
    {"move-costs", CHECK, "2000 different move costs",
     "<scenario format='1' name='s' ruleset='rules.xml' map='wide.xml'><log id='l'><row k='0101'/></log><rules>"
     "<trace id='t'><goal for='h in [place(\"6060\")]' at='h'/><leg id='a'>to.column * 60 + to.row</leg></trace>"
     "<log id='l' key='k' core='true'><column id='k' type='hex'/><warn when='t(k).reached'>x</warn></log></rules></scenario>",
     .is_left_out = TRUE},

    /* Formulas that would run for ever */
    {"dice", RESOLVE, "too many dice", FORMULA("roll(10001, 6)")},
    {"dice-in-all", RESOLVE, "too many dice",
     FORMULA("sum([roll(2000, 6) for i in range(1, 9999)])")},
    {"die-sides", RESOLVE, "sides", FORMULA("roll(1, 1001)")},
    {"list-length", RESOLVE, "too long", FORMULA("count(range(1, 250001))")},
    {"huge-number", RESOLVE, "too large", FORMULA("power(9, 99)")},
    {"huge-power", RESOLVE, "too long", FORMULA("power(1, 999999999)")},
    {"nested-loops", RESOLVE, "too long",
     FORMULA("sum([sum([a + b for b in range(1, 200000)]) for a in range(1, 200000)])")},
    {"lists-of-lists", RESOLVE, "too long",
     FORMULA("count([range(1, 200000) for a in range(1, 200000)])")},
    {"repeated-sorting", RESOLVE, "too long",
     FORMULA("sum([count(unique(sort(reverse(range(1, 200000))))) for a in range(1, 200000)])")},
    {"many-long-texts", RESOLVE, "too long",
     RULES
     "<let id='t'>text(range(1, 9000))</let><procedure id='p'><let id='s'>t</let><output id='x'>"
     "count([text(s, a) for a in range(1, 200000)])" END_OUTPUT},
    {"doubling-text", RESOLVE, "text is too long",
     RULES "<procedure id='p'><repeat for='i in range(1, 99)'><carry id='t' start=\"text('a')\">"
           "text(t, t)</carry></repeat><output id='x'>t" END_OUTPUT},
    {"doubling-calls", RESOLVE, "too long",
     RULES "<procedure id='p'><output id='x'>f0()</output></procedure>",
     "<function id='f#'><output id='x'>f^() + f^()</output></function>", 35,
     "<function id='f35'><output id='x'>1</output></function></ruleset>"},
    {"shared-lists", RESOLVE, "too long",
     RULES "<procedure id='p'><let id='a'>range(1, 99999)</let><let id='b'>[a for i in a]</let>"
           "<output id='x'>[b for i in a]" END_OUTPUT},
    {"endless-in-every-row", CHECK, "too long",
     "<scenario format='1' name='s' ruleset='endless.xml'><log id='l'>", "<row k='#'/>", 2000,
     "</log></scenario>", .is_left_out = TRUE},
    {"odds", "odds input p", "too", FORMULA("[roll(1, 100) for i in range(1, 50)]")},
    {"odds-of-many-dice", "odds input p", "too", FORMULA("roll(2000, 1000)")},
    {NULL},
};
