# What needs no widgets is a library of its own, so that the command line does without them.
flagplot_sources(sources render publish)
add_library(flagplot_publish STATIC ${sources})
target_link_libraries(flagplot_publish PUBLIC flagplot_model Qt6::Gui PRIVATE Qt6::Svg)
target_precompile_headers(flagplot_publish PRIVATE ${FLAGPLOT_CORE_HEADERS} <QPainter> <QPainterPath>)
