# What the command line needs for pictures: no widgets.
file(GLOB drawing CONFIGURE_DEPENDS drawing/*.cpp theme/theme.cpp)
add_library(seawall_drawing STATIC ${drawing})
target_link_libraries(seawall_drawing PUBLIC seawall_core Qt6::Gui PRIVATE Qt6::Svg)
target_precompile_headers(seawall_drawing PRIVATE ${SEAWALL_COMMON_HEADERS} <QPainter>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${drawing})
add_library(seawall_ui STATIC ${sources})
set_target_properties(seawall_ui PROPERTIES AUTOMOC ON)
target_link_libraries(seawall_ui
    PUBLIC seawall_drawing Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(seawall_ui PRIVATE ${SEAWALL_COMMON_HEADERS}
    <QAction> <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QScrollArea> <QWidget>)
