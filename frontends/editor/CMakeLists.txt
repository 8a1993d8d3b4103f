add_subdirectory(model)
if(STANZE_WINDOW)
  add_subdirectory(window)
endif()
