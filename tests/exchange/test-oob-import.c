#include "exchange/forces/import.h"
#include "exchange/zip.h"
#include "support/support.h"

/* Imports the text as in.csv into out.xml, and loads the result. */
static HlOob *
import(const char *text, const char *flags, HlTestRun **run)
{
  g_autofree char *input = hl_test_write("in.csv", text);
  g_autofree char *output = hl_test_scratch_path("out.xml");
  g_autoptr(HlTestRun) own = hl_test_cli("import in.csv --kind oob -o out.xml %s", flags);

  g_assert_cmpint(own->status, ==, 0);
  if (run != NULL)
    *run = g_steal_pointer(&own);
  return hl_oob_load(output, NULL);
}

/* One line for each unit: its path, its id, then the named values. */
static void
assert_units(const HlOob *forces, const char *names, const char *expected)
{
  g_autoptr(GPtrArray) units = hl_unit_list_units(forces->root);
  g_auto(GStrv) wanted = g_strsplit(names, " ", -1);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < units->len; i++) {
    const HlUnit *unit = units->pdata[i];
    g_autofree char *path = hl_unit_describe_path(unit->parent);

    g_string_append_printf(text, "%s/%s", path, unit->id);
    for (guint j = 0; wanted[j] != NULL; j++) {
      const char *value = g_str_equal(wanted[j], "TYPE")   ? hl_unit_get_type(unit)
                          : g_str_equal(wanted[j], "SIDE") ? hl_unit_get_side(unit)
                          : g_str_equal(wanted[j], "NAME") ? unit->name
                                                           : hl_unit_get_value(unit, wanted[j]);

      g_string_append_printf(text, " %s", value != NULL ? value : "-");
    }
    g_string_append_c(text, '\n');
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_keeps_every_row(void)
{
  g_autoptr(HlOob) forces = import("Group,Name,o,d,o,d,,Notes,Notes\n"
                                   "1 Div,I/1,7,1,3,1,x,a,b\n"
                                   "1 Div,,5,5,,,,,\n"
                                   "1 Div,,5,5,,,,,\n"
                                   ",I/1,2,2,,,,,\n",
                                   "", NULL);

  assert_units(
      forces, "o back-o column-g notes-2",
      "1 Div/i-1 7 3 x b\n1 Div/unnamed 5 - - -\n1 Div/unnamed-2 5 - - -\n/i-1-2 2 - - -\n");
}

static void
test_untidy_file_reads_as_clean(void)
{
  const char *expected = "Fleet/kaga 26900.5 1942-06-04 0101\nFleet/akagi 3 1942-06-25 0203\n";
  g_autoptr(HlOob) clean = import("name,parent,tons,date,hex\nKaga,Fleet,26900.5,1942-06-04,0101\n"
                                  "Akagi,Fleet,3,1942-06-25,0203\n",
                                  "", NULL);
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) untidy = import(
      "\xef\xbb\xbfMy fleet;;;;\r\n\r\n NAME ;Parent;TONS;Date;Hex\r\n;;(t);;\r\n"
      " Kaga;Fleet;26.900,5;04/06/1942;0101\r\n;;;;\r\nAkagi ;FLEET;3.00E+00;25/06/1942;0203\r\n",
      "--replace", &run);

  assert_units(clean, "tons date hex", expected);
  assert_units(untidy, "tons date hex", expected);
  hl_assert_contains(run->out, "Skipped: in.csv, row 1: it is above the header");
  hl_assert_contains(run->out, "Skipped: in.csv, row 4: it holds no data");
}

static void
test_numbers_that_lost_their_format(void)
{
  g_autoptr(HlOob) forces =
      import("id,name,date,tons\n1.0,I-70,15320,１７８５\n2.0,I-73,,4\n", "", NULL);

  assert_units(forces, "date tons", "/1 1941-12-10 1785\n/2 - 4\n");
}

static void
test_rows_as_formations(void)
{
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) forces = import("id,name,type,parent\n"
                                   "d1,1st Division,inf,c1\n"
                                   "c1,I Corps,hq,First Army\n"
                                   "a1,First Army,,\n"
                                   "x,Ouro,inf,Boros\ny,Boros,inf,Ouro\n",
                                   "", &run);

  assert_units(forces, "", "First Army > I Corps/d1\nFirst Army > I Corps/c1\nBoros/x\nOuro/y\n");
  hl_assert_contains(run->err, "row 4: “First Army” is taken as a formation");
  hl_assert_contains(run->err, "row 5, column D (parent): its formations lead round in a circle");
}

static void
test_headings_between_rows(void)
{
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) forces = import(
      "Unit,Type,Str\nBLUE,,\nI Corps,,\nGuards,Inf,6\nI Corps total,,6.0E+00\n"
      "II Corps,,\nTanks,Armor,8\nSubtotal:,,8\n\nRed,,\nX Corps,,\nHussars,Cav,2\nSpare,,\n",
      "--ruleset primer", &run);
  g_autoptr(HlOob) plain = import("Unit,Type,Str\nSpare,,\nGuards,Inf,6\n", "--replace", NULL);

  assert_units(forces, "SIDE arm strength",
               "BLUE > I Corps/guards blue infantry 6\nBLUE > II Corps/tanks blue armour 8\n"
               "Red > X Corps/hussars red cavalry 2\nRed > X Corps/spare red - -\n");
  hl_assert_contains(run->out, "row 5: it is a total (“I Corps total”)");
  hl_assert_contains(run->err, "row 7, column B (Type): “Armor” is taken as armour");
  assert_units(plain, "", "/spare\n/guards\n");
}

static void
test_keywords_take_their_commonest_case(void)
{
  g_autoptr(HlOob) forces =
      import("Name,Side,Nation\nA,ＡLLIES,us\nB,Allies,US\nC,Allies,US\nD,Axis,DE\n", "", NULL);

  assert_units(forces, "SIDE nation", "/a Allies US\n/b Allies US\n/c Allies US\n/d Axis DE\n");
}

static void
test_german_headings(void)
{
  g_autoptr(HlOob) forces = import("Nr.;Einheit;Seite;Verband;Hexfeld;Rückseite\n"
                                   "1;Garde;blue;I. Korps;0301;2-4\n",
                                   "", NULL);

  assert_units(forces, "SIDE hex back", "I. Korps/garde blue 0301 2-4\n");
}

static void
test_formations_written_once(void)
{
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) forces =
      import("Side,Corps,Division,Regiment\nblue,I,1st,Foot\n,,,Horse\n,,2nd,Rifles\n"
             ",II,,Guns\nred,X,7th,Lancers\n,-,,Scouts\n",
             "", &run);

  assert_units(forces, "SIDE",
               "I > 1st/foot blue\nI > 1st/horse blue\nI > 2nd/rifles blue\nII/guns blue\n"
               "X > 7th/lancers red\n/scouts red\n");
  hl_assert_contains(run->err, "carried down");
}

static void
test_several_tables_on_a_sheet(void)
{
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) below =
      import("Name,Type,Strength\nGuards,Infantry,6\n\nRed\nShip,Class,Guns\nTern,Cruiser,4\n",
             "--ruleset primer", NULL);
  g_autoptr(HlOob) beside =
      import("Blue,,,Red,\nName,Strength,,Name,Strength\nGuards,6,,Rifles,x\nLancers,2,,,\n",
             "--ruleset primer --replace", &run);

  assert_units(below, "TYPE SIDE strength guns", "/guards land-unit - 6 -\n/tern ship red - 4\n");
  assert_units(beside, "SIDE strength", "/guards blue 6\n/lancers blue 2\n/rifles red x\n");
  hl_assert_contains(run->err, "row 3, column E (Strength): ");
}

static void
test_words_for_nothing(void)
{
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) forces =
      import("Id,Parent id,Name,Strength,Hex,Turn\n1,0,Guards,6,N/A,At start\n2,-,Rifles,—,n/a,-\n",
             "--ruleset primer --map primer/coast", &run);

  assert_units(forces, "strength hex arrives", "/1 6 - -\n/2 - - -\n");
  g_assert_cmpstr(run->err, ==, "");
}

static void
test_values_turned_into_dates(void)
{
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) forces = import(
      "Name,Type,Front\nGuards,Infantry,04-Jun\nRifles,Infantry,2024-04-04\nLancers,Cavalry,2-6\n",
      "--ruleset primer", &run);

  assert_units(forces, "front strength", "/guards 04-Jun -\n/rifles 2024-04-04 -\n/lancers - 2\n");
  hl_assert_contains(run->err, "row 2, column C (Front): the spreadsheet has turned");
  hl_assert_contains(run->err, "row 3, column C (Front): the spreadsheet has turned");
}

static void
test_dates_as_arrivals(void)
{
  static const char sheet[] = "Name,Arrives\nA,2 Dec 1941\nB,1942-08-07\nC,\"May 3rd, 1943\"\n"
                              "D,25.6.1942\nE,3/8/1942\nF,2/1942\n";
  g_autoptr(HlTestRun) monthly = NULL;
  g_autoptr(HlTestRun) seasonal = NULL;
  g_autoptr(HlOob) by_month = import(sheet, "--ruleset apto", &monthly);
  g_autoptr(HlOob) by_season = import(sheet, "--ruleset third-reich --replace", &seasonal);

  assert_units(by_month, "arrives",
               "/a December 1941\n/b August 1942\n/c May 1943\n/d June 1942\n/e 3/8/1942\n"
               "/f 2/1942\n");
  hl_assert_contains(monthly->err, "row 6, column B (Arrives): “3/8/1942” is not a turn");
  assert_units(by_season, "arrives",
               "/a 2 Dec 1941\n/b 1942-08-07\n/c May 3rd, 1943\n/d 25.6.1942\n/e 3/8/1942\n"
               "/f 2/1942\n");
  hl_assert_contains(seasonal->err, "row 2, column B (Arrives): “2 Dec 1941” is not a turn");
}

static void
test_a_ships_type_beats_its_class_name(void)
{
  g_autoptr(HlOob) forces =
      import("#,Ship,Class,Type,Navy\n1,Kaga,Tosa,CV,Japanese\n", "--ruleset witp", NULL);

  assert_units(forces, "SIDE number class class-name", "/kaga japan 1 cv Tosa\n");
}

static void
test_first_row_of_a_bare_list_is_kept(void)
{
  g_autoptr(HlOob) names = import("Akagi\nKaga\n", "", NULL);
  g_autoptr(HlOob) words = import("Akagi,carrier\nTone,cruiser\nKaga,carrier\n", "--replace", NULL);

  assert_units(names, "", "/akagi\n/kaga\n");
  assert_units(words, "column-b", "/akagi carrier\n/tone cruiser\n/kaga carrier\n");
}

static void
test_fits_ruleset_and_map(void)
{
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) forces = import("Unit,Type,Side,Front,Back,Hex,Arrival,Guns\n"
                                   "Guards,Armour,BLUE,6-4,3-4,101,,\n"
                                   "Tern,,Red,,,Port Rowan,may week 2,3\n"
                                   "Giants,infantry,green,99-4,,9999,someday,\n",
                                   "--ruleset primer --map primer/coast", &run);

  assert_units(forces, "TYPE SIDE arm strength back-strength hex arrives",
               "/guards land-unit blue armour 6 3 0101 -\n"
               "/tern ship red - - - Port Rowan May week 2\n"
               "/giants land-unit green infantry 99 - 9999 someday\n");
  g_assert_cmpstr(forces->ruleset, ==, "primer");
  hl_assert_contains(run->err, "row 2, column F (Hex): “101” is taken as 0101");
  hl_assert_contains(run->err, "row 4, column C (Side): ");
  hl_assert_contains(run->err, "row 4, column F (Hex): ");
  hl_assert_contains(run->err, "row 4, column G (Arrival): ");
}

static void
test_ruleset_chosen_afterwards(void)
{
  g_autoptr(HlRuleset) ruleset = hl_ruleset_open("primer", NULL);
  g_autoptr(HlOob) forces = import("Name,Type,Side,Group,Front,Note\nGuards,Armour,Blue,A,6-4,x\n"
                                   ",Cruiser,Red,A,,y\n",
                                   "", NULL);

  hl_oob_fit_ruleset(forces, ruleset);
  assert_units(forces, "TYPE SIDE arm class strength note",
               "A/guards land-unit blue armour - 6 x\nA/unnamed ship red - cruiser - y\n");
}

static void
test_importing_again(void)
{
  g_autoptr(HlOob) first =
      import("name,parent,strength,hex\nGuards,A,4,0101\n,A,1,0102\n,A,2,0103\n"
             "Scouts,A,1,0104\nGone,B,1,\n",
             "", NULL);
  g_autoptr(HlTestRun) run = NULL;
  const char *second_text =
      "name,parent,strength,hex\n,A,9,\n,A,1,0102\n,A,2,0103\nguards,A,5,\nScouts,B,,\n";
  g_autoptr(HlOob) second = import(second_text, "", &run);

  assert_units(second, "strength hex",
               "A/guards 5 0101\nA/unnamed 1 0102\nA/unnamed-2 2 0103\nA/unnamed-3 9 -\n"
               "B/gone 1 -\nB/scouts - 0104\n");
  hl_assert_contains(run->out, "1 new unit, 4 updated, 1 in no row");
  hl_assert_contains(run->err, "Gone is in no row, and is kept");

  g_autoptr(HlOob) pruned = import(second_text, "--prune", NULL);
  g_assert_null(hl_oob_find(pruned, "gone"));
  g_assert_nonnull(hl_oob_find(pruned, "scouts"));
}

static void
test_guess_never_replaces_a_type(void)
{
  g_autoptr(HlOob) first = import("name,type\nTern,ship\n", "--ruleset primer", NULL);
  g_autoptr(HlOob) second = import("name,movement\nTern,6\nScouts,5\n", "", NULL);

  assert_units(second, "TYPE movement", "/tern ship 6\n/scouts land-unit 5\n");
}

static void
test_same_names_on_two_sides(void)
{
  g_autoptr(HlOob) blue = import("name,side,parent\n1st,blue,I Corps\n", "", NULL);
  g_autoptr(HlOob) both = import("name,side,parent\n1st,red,I Corps\n", "", NULL);

  assert_units(both, "SIDE", "I Corps/1st blue\nI Corps/1st-2 red\n");
  g_assert_cmpuint(both->root->members->len, ==, 2);
}

static void
test_names_are_told_by_their_cells(void)
{
  g_autoptr(HlOob) foreign = import("Nr,Einheit,Stärke\n1,Garde,4\n2,Jäger,3\n", "", NULL);
  g_autoptr(HlOob) bare = import("Akagi,8\nKaga,9\n", "--replace", NULL);

  assert_units(foreign, "NAME starke", "/garde Garde 4\n/jager Jäger 3\n");
  assert_units(bare, "NAME column-b", "/akagi Akagi 8\n/kaga Kaga 9\n");
}

static void
test_choice_is_remembered(void)
{
  g_autoptr(HlOob) chosen =
      import("Notiz,Art,Einheit\nx,Fuß,Garde\n", "--column Einheit=name --column Notiz=", NULL);
  g_autoptr(HlOob) later = import("Notiz,Art,Einheit\ny,Fuß,Jäger\n", "--replace", NULL);

  assert_units(chosen, "NAME notiz", "/garde Garde -\n");
  assert_units(later, "NAME notiz", "/jager Jäger -\n");
}

static void
test_round_trip(gconstpointer extension)
{
  g_autoptr(HlOob) original = import("name,corps,division,side,hex,kanji\n"
                                     "Shōkaku,Fleet,5th,japan,0101,翔鶴\n=1+1,Fleet,,japan,0020,\n",
                                     "", NULL);
  g_autoptr(HlTestRun) out = hl_test_cli("export out.xml -o sheet.%s", (const char *)extension);
  g_autoptr(HlTestRun) in =
      hl_test_cli("import sheet.%s --kind oob -o back.xml", (const char *)extension);
  g_autofree char *path = hl_test_scratch_path("back.xml");
  g_autoptr(HlOob) back = hl_oob_load(path, NULL);

  g_assert_nonnull(back);
  assert_units(back, "NAME SIDE hex kanji",
               "Fleet > 5th/shokaku Shōkaku japan 0101 翔鶴\nFleet/1-1 =1+1 japan 0020 -\n");
}

static void
test_vassal_pieces(void)
{
  g_autoptr(HlOob) forces = import(
      "<VASSAL.build.GameModule><VASSAL.build.module.PrototypesContainer>"
      "<VASSAL.build.module.PrototypeDefinition name='Red'>+/null/prototype;Red\tmark;Side,Size\\\t"
      "piece;;;;/\tred,XX\\\tnull;0;0</VASSAL.build.module.PrototypeDefinition>"
      "</VASSAL.build.module.PrototypesContainer>"
      "<VASSAL.build.widget.ListWidget entryName='Army'>"
      "<VASSAL.build.widget.PieceSlot>+/null/prototype;Red\tpiece;;;a.png;I\\/7/\tnull;0;0"
      "</VASSAL.build.widget.PieceSlot></VASSAL.build.widget.ListWidget>"
      "<VASSAL.build.module.Map><VASSAL.build.module.map.BoardPicker>"
      "<VASSAL.build.module.map.boardPicker.Board name='Main' width='400' height='400'>"
      "<VASSAL.build.module.map.boardPicker.board.HexGrid x0='40' y0='40' dx='55.4' dy='64'>"
      "<VASSAL.build.module.map.boardPicker.board.mapgrid.HexGridNumbering stagger='false'/>"
      "</VASSAL.build.module.map.boardPicker.board.HexGrid>"
      "</VASSAL.build.module.map.boardPicker.Board></VASSAL.build.module.map.BoardPicker>"
      "<VASSAL.build.module.map.SetupStack name='North' owningBoard='Main' x='151' y='104'>"
      "<VASSAL.build.widget.PieceSlot entryName='Fort'>+/null/piece;;;f.png;Fort/null;0;0"
      "</VASSAL.build.widget.PieceSlot></VASSAL.build.module.map.SetupStack>"
      "<VASSAL.build.module.map.SetupStack name='South' useGridLocation='true' location='0405'>"
      "<VASSAL.build.widget.PieceSlot entryName='Gun'>+/null/piece;;;g.png;Gun/null;0;0"
      "</VASSAL.build.widget.PieceSlot></VASSAL.build.module.map.SetupStack>"
      "</VASSAL.build.module.Map></VASSAL.build.GameModule>",
      "", NULL);

  /* The pixel is two columns and one row on from the first hex. The prototype names itself. */
  assert_units(forces, "NAME SIDE size hex",
               "Army/i-7 I/7 red XX -\nNorth/fort Fort - - 0302\nSouth/gun Gun - - 0405\n");
}

static void
test_refusals_write_nothing(void)
{
  static const char *const cases[][3] = {
      {"name,type\n", "", "no rows below the header"},
      {"name\n\"open\n", "", "row 2, column A"},
      {"<oob/>", "", "neither a spreadsheet nor"},
      {"name\nA\n", "--ruleset primr", "primer"},
      {"name\nA\n", "--column name=nmae", "did you mean “name”"},
  };
  g_autofree char *output = hl_test_scratch_path("out.xml");

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *input = hl_test_write("in.csv", cases[i][0]);
    g_autoptr(HlTestRun) run = hl_test_cli("import in.csv --kind oob -o out.xml %s", cases[i][1]);

    g_assert_cmpint(run->status, !=, 0);
    hl_assert_contains(run->err, cases[i][2]);
    g_assert_false(g_file_test(output, G_FILE_TEST_EXISTS));
  }
}

static void
test_samples(void)
{
  static const struct {
    const char *file;
    gint64 units;
  } samples[] = {{"oob/ijn-losses.csv", 681},
                 {"oob/longest-day-faces.csv", 2082},
                 {"vassal/a3r-awaw/buildFile", 153},
                 {"vassal/kassala/buildFile.xml", 36},
                 {"vassal/hex-n-counters-template.vmod", 10}};
  const char *folder = g_getenv("HEXLEDGER_SAMPLES");

  if (folder == NULL)
    g_test_skip("HEXLEDGER_SAMPLES is not set");
  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS(samples); i++) {
    g_autoptr(JsonNode) report =
        hl_test_cli_json("import '%s/%s' --kind oob -o out.xml --replace", folder, samples[i].file);

    g_assert_cmpint(json_object_get_int_member(json_node_get_object(report), "units"), ==,
                    samples[i].units);
  }
}

static void
test_sides_by_their_stem(void)
{
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) forces =
      import("Name,Side\nA,Japanese\nB,Allied\nC,Allied\nD,Alliance\n", "--ruleset witp", &run);

  assert_units(forces, "SIDE", "/a japan\n/b allies\n/c allies\n/d Alliance\n");
  hl_assert_contains(run->err, "row 2, column B (Side): “Japanese” is taken as the side japan");
  g_assert_null(strstr(run->err, "row 4"));

  g_free(hl_test_write("two.xml", "<ruleset format='1' id='two'><side id='roman'/>"
                                  "<side id='romania'/><side id='force-a'/></ruleset>"));
  g_autoptr(HlOob) doubtful =
      import("Name,Side\nA,Romans\nB,force-c\n", "--ruleset two.xml --replace", NULL);
  assert_units(doubtful, "SIDE", "/a Romans\n/b force-c\n");
}

static void
test_header_of_two_rows(void)
{
  static const char *const headers[] = {
      "Name,Type,Front,,Back,,Hex\n,,Strength,Movement,Strength,Movement,\n",
      "Name,Type,Front,,Back,,Hex\nName,Type,Strength,Movement,Strength,Movement,Hex\n",
      "My army\n,,Front,,Back,,\nName,Type,Strength,Movement,Strength,Movement,Hex\n",
      "Unit,,Front,Front,Back,Back,Map\nName,Type,Strength,Movement,Strength,Movement,Hex\n",
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS(headers); i++) {
    g_autofree char *text = g_strconcat(headers[i / 2], "Foot,Infantry,6,4,3,2,0702\n", NULL);
    g_autoptr(HlOob) forces =
        import(text, i % 2 == 0 ? "--replace" : "--replace --ruleset primer", NULL);

    assert_units(forces, "strength movement back-strength back-movement hex",
                 "/foot 6 4 3 2 0702\n");
  }
}

static void
test_header_of_one_row(void)
{
  g_autoptr(HlOob) titled =
      import("My army,,Draft,\nName,Type,Guns,Hull\nTern,ship,2,3\n", "", NULL);
  g_autoptr(HlOob) nameless = import("Name,Note,\n,old,slow\nTern,new,fast\n", "--replace", NULL);

  assert_units(titled, "guns hull", "/tern 2 3\n");
  assert_units(nameless, "note", "/unnamed old\n/tern new\n");
}

static void
test_reworded_headings(void)
{
  g_autoptr(HlOob) forces = import("Name,Type of unit,Turn of entry\nFoot,inf,3\n", "", NULL);

  assert_units(forces, "TYPE arrives", "/foot inf 3\n");
}

static void
test_faulty_cells_and_rows(void)
{
  g_autoptr(HlTestRun) run = NULL;
  g_autoptr(HlOob) forces =
      import("Name,Strength\nFoot, 1st,4\nHorse,#DIV/0!\nGuns,#N/A\n#1!,2,\n=1+1,3\n", "", &run);
  g_autoptr(HlTestRun) unheaded = NULL;
  g_autoptr(HlOob) noted = import("Name,Strength,\nFoot,4,old\n", "--replace", &unheaded);

  hl_assert_contains(run->err, "row 2, column C: the row is longer than the header");
  hl_assert_contains(run->err, "row 3, column B (Strength): “#DIV/0!” is a spreadsheet’s error");
  hl_assert_contains(run->err, "row 4, column B (Strength): “#N/A” is a spreadsheet’s error");
  g_assert_null(strstr(run->err, "row 5"));
  g_assert_null(strstr(run->err, "row 6"));
  g_assert_cmpstr(unheaded->err, ==, "");
}

static void
test_helper_sheets(void)
{
  static const char content[] =
      "<d><table name='Notes'>"
      "<table-row><table-cell><p>Draft</p></table-cell></table-row>"
      "<table-row><table-cell><p>Ask Bob</p></table-cell></table-row>"
      "</table><table name='Blue'><table-row>"
      "<table-cell><p>Name</p></table-cell><table-cell><p>Guns</p></table-cell>"
      "</table-row><table-row>"
      "<table-cell><p>Tern</p></table-cell><table-cell formula='of:=1+1'/>"
      "</table-row></table><table name='Red'>"
      "<table-row><table-cell><p>Name</p></table-cell></table-row>"
      "<table-row><table-cell><p>Orca</p></table-cell></table-row>"
      "</table><table name='Lists'>"
      "<table-row><table-cell><p>Type</p></table-cell></table-row>"
      "<table-row><table-cell><p>Inf</p></table-cell></table-row></table></d>";
  g_autoptr(HlBundle) members = hl_bundle_new_in_memory("t");
  g_autoptr(GBytes) part = g_bytes_new_static(content, strlen(content));
  g_autofree char *path = hl_test_scratch_path("in.ods");

  hl_bundle_add(members, "content.xml", part);
  g_autoptr(GBytes) zip = hl_zip_pack(members, NULL, NULL);
  g_file_set_contents(path, g_bytes_get_data(zip, NULL), (gssize)g_bytes_get_size(zip), NULL);

  g_autoptr(HlTestRun) all = hl_test_cli("import in.ods --kind oob -o all.xml");
  g_autoptr(HlTestRun) two =
      hl_test_cli("import in.ods --kind oob -o two.xml --sheet Blue --sheet 3");
  hl_assert_contains(all->out, "5 new units");
  hl_assert_contains(all->err, "the sheet “Notes” does not look like");
  hl_assert_contains(all->err, "the sheet “Lists” does not look like");
  g_assert_null(strstr(all->err, "“Red”"));
  hl_assert_contains(two->out, "2 new units");
  hl_assert_contains(two->err, "row 2, column B (Guns): the formula “=1+1” was saved without");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/oob-import/keeps-every-row", test_keeps_every_row);
  g_test_add_func("/oob-import/untidy", test_untidy_file_reads_as_clean);
  g_test_add_func("/oob-import/lost-formats", test_numbers_that_lost_their_format);
  g_test_add_func("/oob-import/rows-as-formations", test_rows_as_formations);
  g_test_add_func("/oob-import/headings", test_headings_between_rows);
  g_test_add_func("/oob-import/written-once", test_formations_written_once);
  g_test_add_func("/oob-import/german-headings", test_german_headings);
  g_test_add_func("/oob-import/keyword-case", test_keywords_take_their_commonest_case);
  g_test_add_func("/oob-import/several-tables", test_several_tables_on_a_sheet);
  g_test_add_func("/oob-import/words-for-nothing", test_words_for_nothing);
  g_test_add_func("/oob-import/values-as-dates", test_values_turned_into_dates);
  g_test_add_func("/oob-import/dates-as-arrivals", test_dates_as_arrivals);
  g_test_add_func("/oob-import/type-and-class", test_a_ships_type_beats_its_class_name);
  g_test_add_func("/oob-import/bare-list", test_first_row_of_a_bare_list_is_kept);
  g_test_add_func("/oob-import/ruleset-and-map", test_fits_ruleset_and_map);
  g_test_add_func("/oob-import/ruleset-afterwards", test_ruleset_chosen_afterwards);
  g_test_add_func("/oob-import/again", test_importing_again);
  g_test_add_func("/oob-import/guessed-type", test_guess_never_replaces_a_type);
  g_test_add_func("/oob-import/two-sides", test_same_names_on_two_sides);
  g_test_add_func("/oob-import/names-by-cells", test_names_are_told_by_their_cells);
  g_test_add_func("/oob-import/remembered", test_choice_is_remembered);
  g_test_add_data_func("/oob-import/round-trip-csv", "csv", test_round_trip);
  g_test_add_data_func("/oob-import/round-trip-xlsx", "xlsx", test_round_trip);
  g_test_add_func("/oob-import/vassal", test_vassal_pieces);
  g_test_add_func("/oob-import/refusals", test_refusals_write_nothing);
  g_test_add_func("/oob-import/samples", test_samples);
  g_test_add_func("/oob-import/side-stems", test_sides_by_their_stem);
  g_test_add_func("/oob-import/two-row-header", test_header_of_two_rows);
  g_test_add_func("/oob-import/one-row-header", test_header_of_one_row);
  g_test_add_func("/oob-import/reworded-headings", test_reworded_headings);
  g_test_add_func("/oob-import/faults", test_faulty_cells_and_rows);
  g_test_add_func("/oob-import/helper-sheets", test_helper_sheets);
  return g_test_run();
}
