# Makes llama-cpp-python quicker to compile and to bake with. Name this file in CMAKE_PROJECT_llama.cpp_INCLUDE.

# voicebake loads neither llama.cpp's common library nor the HTTP library that comes with it.
set(LLAMA_BUILD_COMMON OFF CACHE BOOL "" FORCE)

function(voicebake_adjust_targets)
    # The llama target only lays out the work. The arithmetic is in ggml, which stays fully optimised.
    target_compile_options(llama PRIVATE -O1)
    # A build for several kinds of CPU has a target for each instead.
    if(TARGET ggml-cpu)
        target_sources(ggml-cpu PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/attention.cpp")
    endif()
endfunction()

if(NOT MSVC)
    cmake_language(DEFER CALL voicebake_adjust_targets)
endif()
