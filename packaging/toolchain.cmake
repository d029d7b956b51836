# Warnings, and whatever makes builds quicker where it is installed.

if(NOT MSVC)
    # Designated initialisers leave the other members to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# The sources of a target: every .cpp and .h in these folders and below.
function(flagplot_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

set(FLAGPLOT_CORE_HEADERS <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QRegularExpression> <QSet>
    <QVariant> <bitset> <functional> <map> <memory> <set> <span>)
