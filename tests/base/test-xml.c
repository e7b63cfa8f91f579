#include "base/xml-writer.h"
#include "base/xml.h"
#include "support/support.h"

static void
assert_refused(const char *text, HlErrorCode code, const char *message)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(GError) error = NULL;

  g_assert_null(hl_xml_load(bytes, "t.xml", "ruleset", 1, &error));
  g_assert_error(error, HL_ERROR, (int)code);
  hl_assert_contains(error->message, message);
}

static void
test_errors_name_the_place(void)
{
  assert_refused("", HL_ERROR_BAD_FILE, "t.xml: the file is empty");
  assert_refused("<ruleset>\n<a>\n</b>", HL_ERROR_BAD_FILE, "t.xml:3:");
  assert_refused("<ruleset>\nK\xf6ln</ruleset>", HL_ERROR_BAD_FILE,
                 "t.xml:2: the text is not in the encoding");
  assert_refused("<ruleset name='a < b'/>", HL_ERROR_BAD_FILE, "write &lt; in text");
  assert_refused("<map format='1'/>", HL_ERROR_BAD_FILE, "<map>");
  assert_refused("<ruleset format='1' id='a' name='A'>\n<bogus/></ruleset>", HL_ERROR_BAD_FILE,
                 "t.xml:2: Element 'bogus'");
  assert_refused("<ruleset format='2'/>", HL_ERROR_NEWER_FORMAT, "newer Hexledger");
}

static void
test_entities_are_refused(void)
{
  assert_refused("<!DOCTYPE r [<!ENTITY a 'x'>]><ruleset format='1' id='a' name='&a;'/>",
                 HL_ERROR_BAD_FILE, "DOCTYPE");
  assert_refused("<!DOCTYPE r SYSTEM 'r.dtd' [<!ENTITY a SYSTEM 'other.txt'>]><ruleset/>",
                 HL_ERROR_BAD_FILE, "DOCTYPE");
}

static void
test_nesting_is_bounded(void)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (int i = 0; i < 100; i++)
    g_string_append(text, "<a>");
  assert_refused(text->str, HL_ERROR_LIMIT, "nested too deeply");
}

static void
test_written_text_reads_back(void)
{
  const char *awkward = "翔鶴 <&> \"q\"\nline";
  HlXmlWriter *writer = hl_xml_writer_new("thing", 1);

  hl_xml_writer_attr(writer, "name", awkward);
  hl_xml_writer_element(writer, "note", "a\001b");
  g_autoptr(GBytes) bytes = hl_xml_writer_finish(writer);
  g_autoptr(xmlDoc) document = hl_xml_parse(bytes, "t.xml", NULL);
  xmlNode *root = xmlDocGetRootElement(document);
  g_autofree char *note = hl_xml_text(hl_xml_child(root, "note"));

  g_assert_cmpstr(hl_xml_attr(root, "name"), ==, awkward);
  g_assert_cmpstr(note, ==, "a\uFFFDb");
}

int
main(int argc, char **argv)
{
  hl_test_init(&argc, &argv);
  g_test_add_func("/xml/errors", test_errors_name_the_place);
  g_test_add_func("/xml/entities", test_entities_are_refused);
  g_test_add_func("/xml/nesting", test_nesting_is_bounded);
  g_test_add_func("/xml/round-trip", test_written_text_reads_back);
  return g_test_run();
}
