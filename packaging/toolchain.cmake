# Warnings, and whatever makes builds quicker where it is installed.

if(NOT MSVC)
    # Designated initialisers leave the other members to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
    # GCC takes every file of a unity build for a header.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
else()
    add_compile_options(/bigobj)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_EXE_LINKER_FLAGS MATCHES "-fuse-ld")
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=lld FLAGPLOT_HAS_LLD)
    if(FLAGPLOT_HAS_LLD)
        add_link_options(-fuse-ld=lld)
    endif()
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(with_environment ${CMAKE_COMMAND} -E env)
    if(CMAKE_HOST_UNIX)
        set(with_environment env)
    endif()
    set(CMAKE_CXX_COMPILER_LAUNCHER ${with_environment} CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# For code that only waits on the user, on Qt or on the model, where optimising takes longer than it saves.
function(flagplot_optimise_less level)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    if(NOT MSVC AND CMAKE_CXX_FLAGS_${type} MATCHES "-O[1-3s]")
        set_property(TARGET ${ARGN} APPEND PROPERTY COMPILE_OPTIONS ${level})
    endif()
endfunction()

# The sources of a target: every .cpp and .h in these folders and below. Each folder compiles as one unit, since
# most of a small file's time goes on Qt's templates. So names that are private to a file must differ within its folder.
set(CMAKE_UNITY_BUILD ON)
function(flagplot_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    foreach(file ${files})
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

function(flagplot_compile_by_folder)
    set_target_properties(${ARGN} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

set(FLAGPLOT_CORE_HEADERS <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QRegularExpression> <QSet>
    <QVariant> <bitset> <functional> <map> <memory> <set> <span>)
