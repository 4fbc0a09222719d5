# find_package(Demeanor), for the SDK. docs/packages.md describes it.

include("${CMAKE_CURRENT_LIST_DIR}/DemeanorTargets.cmake")

function(_demeanor_import sdk)
    get_filename_component(sdk "${sdk}" ABSOLUTE)
    _demeanor_platforms(wanted)
    foreach(platform IN LISTS wanted)
        if(EXISTS "${sdk}/lib/${platform}/system-libraries.txt")
            file(READ "${sdk}/lib/${platform}/system-libraries.txt" system_libraries)
            _demeanor_add_targets(${platform} "${sdk}/lib/${platform}" "${sdk}/include" "${system_libraries}" files)
            return()
        endif()
    endforeach()

    file(GLOB present RELATIVE "${sdk}/lib" "${sdk}/lib/*-*")
    list(JOIN present ", " present)
    list(GET wanted 0 wanted)
    set(Demeanor_FOUND FALSE PARENT_SCOPE)
    string(CONCAT refusal "This SDK has no library for ${wanted}. It has: ${present}. "
        "${sdk}/docs/packages.md lists the platforms, and says how to make an SDK for another.")
    set(Demeanor_NOT_FOUND_MESSAGE "${refusal}" PARENT_SCOPE)
endfunction()

if(NOT TARGET Demeanor::Demeanor)
    _demeanor_import("${CMAKE_CURRENT_LIST_DIR}/../../..")
endif()
