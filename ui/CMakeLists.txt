file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(seawall_ui STATIC ${sources})
set_target_properties(seawall_ui PROPERTIES AUTOMOC ON)
target_link_libraries(seawall_ui
    PUBLIC seawall_core Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(seawall_ui PRIVATE ${SEAWALL_COMMON_HEADERS}
    <QAction> <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QScrollArea> <QWidget>)
