// libzip and libxlsxwriter bring in OpenSSL, and loading the three is a tenth of the studio's start-up. So the studio
// links to these stand-ins, which load the library when it is first called. Were a function missing from the list, the
// linker would link its library in the usual way.

#include <QLibrary>

#include <xlsxwriter.h>
#include <zip.h>

#include <tuple>

namespace {

template <typename Function>
struct Signature;

template <typename Returned, typename... Taken>
struct Signature<Returned(Taken...)> {
    using Result = Returned;
    template <std::size_t Index>
    using Parameter = std::tuple_element_t<Index, std::tuple<Taken...>>;
};

QFunctionPointer load(const char* file, const char* function) {
    QLibrary library(file);
    const QFunctionPointer found = library.resolve(function);
    if (!found)
        qFatal("Seawall is not installed whole: %s", qPrintable(library.errorString()));
    return found;
}

} // namespace

#define PARAMETERS_1(name) Signature<decltype(name)>::Parameter<0> a
#define PARAMETERS_2(name) PARAMETERS_1(name), Signature<decltype(name)>::Parameter<1> b
#define PARAMETERS_3(name) PARAMETERS_2(name), Signature<decltype(name)>::Parameter<2> c
#define PARAMETERS_4(name) PARAMETERS_3(name), Signature<decltype(name)>::Parameter<3> d
#define PARAMETERS_5(name) PARAMETERS_4(name), Signature<decltype(name)>::Parameter<4> e
#define PARAMETERS_6(name) PARAMETERS_5(name), Signature<decltype(name)>::Parameter<5> f
#define PARAMETERS_7(name) PARAMETERS_6(name), Signature<decltype(name)>::Parameter<6> g

#define STAND_IN(library, name, count, ...)                                                                            \
    extern "C" Signature<decltype(name)>::Result name(PARAMETERS_##count(name)) {                                      \
        static const auto real = reinterpret_cast<decltype(name)*>(load(SEAWALL_LATE_##library, #name));               \
        return real(__VA_ARGS__);                                                                                      \
    }

STAND_IN(XLSXWRITER, format_set_align, 2, a, b)
STAND_IN(XLSXWRITER, format_set_bg_color, 2, a, b)
STAND_IN(XLSXWRITER, format_set_bold, 1, a)
STAND_IN(XLSXWRITER, format_set_border, 2, a, b)
STAND_IN(XLSXWRITER, format_set_border_color, 2, a, b)
STAND_IN(XLSXWRITER, format_set_font_size, 2, a, b)
STAND_IN(XLSXWRITER, format_set_num_format, 2, a, b)
STAND_IN(XLSXWRITER, format_set_text_wrap, 1, a)
STAND_IN(XLSXWRITER, workbook_add_format, 1, a)
STAND_IN(XLSXWRITER, workbook_add_worksheet, 2, a, b)
STAND_IN(XLSXWRITER, workbook_close, 1, a)
STAND_IN(XLSXWRITER, workbook_new, 1, a)
STAND_IN(XLSXWRITER, worksheet_fit_to_pages, 3, a, b, c)
STAND_IN(XLSXWRITER, worksheet_gridlines, 2, a, b)
STAND_IN(XLSXWRITER, worksheet_insert_image_buffer_opt, 6, a, b, c, d, e, f)
STAND_IN(XLSXWRITER, worksheet_merge_range, 7, a, b, c, d, e, f, g)
STAND_IN(XLSXWRITER, worksheet_set_column, 5, a, b, c, d, e)
STAND_IN(XLSXWRITER, worksheet_set_landscape, 1, a)
STAND_IN(XLSXWRITER, worksheet_set_paper, 2, a, b)
STAND_IN(XLSXWRITER, worksheet_set_row, 4, a, b, c, d)
STAND_IN(XLSXWRITER, worksheet_write_string, 5, a, b, c, d, e)
STAND_IN(ZIP, zip_close, 1, a)
STAND_IN(ZIP, zip_discard, 1, a)
STAND_IN(ZIP, zip_fclose, 1, a)
STAND_IN(ZIP, zip_file_add, 4, a, b, c, d)
STAND_IN(ZIP, zip_file_set_mtime, 4, a, b, c, d)
STAND_IN(ZIP, zip_fopen_index, 3, a, b, c)
STAND_IN(ZIP, zip_fread, 3, a, b, c)
STAND_IN(ZIP, zip_get_name, 3, a, b, c)
STAND_IN(ZIP, zip_get_num_entries, 2, a, b)
STAND_IN(ZIP, zip_open_from_source, 3, a, b, c)
STAND_IN(ZIP, zip_source_buffer, 4, a, b, c, d)
STAND_IN(ZIP, zip_source_buffer_create, 4, a, b, c, d)
STAND_IN(ZIP, zip_source_close, 1, a)
STAND_IN(ZIP, zip_source_free, 1, a)
STAND_IN(ZIP, zip_source_keep, 1, a)
STAND_IN(ZIP, zip_source_open, 1, a)
STAND_IN(ZIP, zip_source_read, 3, a, b, c)
STAND_IN(ZIP, zip_source_stat, 2, a, b)
