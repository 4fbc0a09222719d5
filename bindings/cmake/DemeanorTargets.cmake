# What the SDK and a build from source share: choosing a platform, and making the targets.

include_guard(GLOBAL)

# Sets `out` to the Rust targets that suit this build, the best first. DEMEANOR_TARGET overrides it.
function(_demeanor_platforms out)
    set(processor "${CMAKE_SYSTEM_PROCESSOR}")
    if(APPLE AND CMAKE_OSX_ARCHITECTURES)
        set(processor "${CMAKE_OSX_ARCHITECTURES}")
    elseif(MSVC)
        set(processor "${CMAKE_C_COMPILER_ARCHITECTURE_ID}")
        if(NOT processor)
            set(processor "${CMAKE_CXX_COMPILER_ARCHITECTURE_ID}")
        endif()
    elseif(WIN32 AND NOT processor)
        set(processor x86_64)
    endif()
    string(TOLOWER "${processor}" processor)
    string(REGEX REPLACE "^(amd64|x64)$" x86_64 processor "${processor}")
    string(REGEX REPLACE "^arm64$" aarch64 processor "${processor}")
    if(processor STREQUAL "x86_64" AND CMAKE_SIZEOF_VOID_P EQUAL 4)
        set(processor i686)
    endif()

    if(DEMEANOR_TARGET)
        set(platforms ${DEMEANOR_TARGET})
    elseif(ANDROID)
        set(platforms ${processor}-linux-android)
    elseif(IOS)
        set(platforms aarch64-apple-ios)
    elseif(APPLE AND processor MATCHES ";")
        set(platforms universal-apple-darwin)
    elseif(APPLE)
        set(platforms ${processor}-apple-darwin universal-apple-darwin)
    elseif(MINGW)
        set(platforms ${processor}-pc-windows-gnu)
    elseif(WIN32)
        set(platforms ${processor}-pc-windows-msvc)
    else()
        string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
        set(platforms ${processor}-unknown-${system}-gnu)
    endif()
    set(${out} ${platforms} PARENT_SCOPE)
endfunction()

# Makes Demeanor::Demeanor and Demeanor::Static of the libraries in `folder`, and sets `files` to their paths.
# `system_libraries` is what rustc says that the static one needs.
function(_demeanor_add_targets platform folder include system_libraries files)
    set(static "${folder}/libdemeanor.a")
    set(shared "${folder}/libdemeanor.so")
    set(soname libdemeanor.so)
    set(imports "")
    if(platform MATCHES "windows-msvc")
        set(static "${folder}/demeanor.lib")
        set(shared "${folder}/demeanor.dll")
        set(imports "${folder}/demeanor.dll.lib")
    elseif(platform MATCHES "windows")
        set(shared "${folder}/demeanor.dll")
        set(imports "${folder}/libdemeanor.dll.a")
    elseif(platform MATCHES "apple")
        set(shared "${folder}/libdemeanor.dylib")
        set(soname @rpath/libdemeanor.dylib)
    endif()
    string(REGEX MATCHALL "[^ \r\n]+" system_libraries "${system_libraries}")
    list(FILTER system_libraries EXCLUDE REGEX "^/defaultlib:")

    add_library(Demeanor::Demeanor SHARED IMPORTED GLOBAL)
    set_target_properties(Demeanor::Demeanor PROPERTIES
        IMPORTED_LOCATION "${shared}"
        IMPORTED_IMPLIB "${imports}"
        IMPORTED_SONAME "${soname}"
        INTERFACE_INCLUDE_DIRECTORIES "${include}")
    add_library(Demeanor::Static STATIC IMPORTED GLOBAL)
    set_target_properties(Demeanor::Static PROPERTIES
        IMPORTED_LOCATION "${static}"
        INTERFACE_INCLUDE_DIRECTORIES "${include}"
        INTERFACE_LINK_LIBRARIES "${system_libraries}")
    set(${files} "${static}" "${shared}" ${imports} PARENT_SCOPE)
endfunction()

# Copies the shared library beside a program after each link, and has the program look for it there.
function(demeanor_copy_beside program)
    add_custom_command(TARGET ${program} POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different
            "$<TARGET_FILE:Demeanor::Demeanor>" "$<TARGET_FILE_DIR:${program}>")
    set(here "$ORIGIN")
    if(APPLE)
        set(here "@loader_path")
    endif()
    set_property(TARGET ${program} APPEND PROPERTY BUILD_RPATH "${here}")
    set_property(TARGET ${program} APPEND PROPERTY INSTALL_RPATH "${here}")
endfunction()
