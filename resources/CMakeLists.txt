# Everything built into the programs. They need no file beside them.
add_library(flagplot_resources OBJECT)
target_link_libraries(flagplot_resources PUBLIC Qt6::Core)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/* close_quarters/* page/*)
qt_add_resources(flagplot_resources files PREFIX / FILES ${files})

foreach(weight Regular Bold)
    find_file(FLAGPLOT_FONT_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf REQUIRED
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{WINDIR}/Fonts
        PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts)
    set_source_files_properties(${FLAGPLOT_FONT_${weight}} PROPERTIES QT_RESOURCE_ALIAS ${weight})
    list(APPEND fonts ${FLAGPLOT_FONT_${weight}})
endforeach()
qt_add_resources(flagplot_resources fonts PREFIX /fonts FILES ${fonts})

qt_add_translation(english ${PROJECT_SOURCE_DIR}/translations/flagplot_en.ts OPTIONS -silent)
qt_add_resources(flagplot_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${english})

# Run after adding a string with %n, then fill in its English forms.
add_custom_target(update_plurals
    COMMAND Qt6::lupdate -pluralonly -no-obsolete -locations none -I . model views app -ts translations/flagplot_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
