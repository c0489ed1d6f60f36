# The command line draws its pictures with these two, so they have no widgets.
add_layer(theme USES checks PUBLIC Qt6::Gui PRECOMPILE <QPainter>)
add_layer(drawing USES theme documents lessons)

set(CMAKE_AUTOMOC ON)
set(charts Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
add_layer(widgets USES drawing PUBLIC Qt6::Widgets ${charts} PRECOMPILE <QAction> <QBoxLayout> <QComboBox> <QFuture>
    <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QScrollArea> <QWidget>)
add_layer(document USES widgets PRIVATE Qt6::Concurrent)
add_layer(editors USES document)

file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} pages/*)
foreach(page IN LISTS pages)
    add_layer(${page} USES editors import export compare prove reports)
endforeach()
string(REPLACE / _ pages "${pages}")
add_layer(shell USES ${pages} PRIVATE Qt6::GuiPrivate)
