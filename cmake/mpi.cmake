# Gives golad_core its MPI, if GOLAD_MPI is ON and there is one.
if(GOLAD_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
endif()
if(GOLAD_MPI AND MPI_FOUND)
  target_link_libraries(golad_core PRIVATE MPI::MPI_CXX)
  set_source_files_properties(core/cluster/mpi_ranks.cpp TARGET_DIRECTORY golad_core
    PROPERTIES COMPILE_DEFINITIONS GOLAD_WITH_MPI)
else()
  message(STATUS "No MPI, so no --distributed")
endif()
