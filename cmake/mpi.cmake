# Gives golad_cluster its MPI, if GOLAD_MPI is ON and there is one.
if(GOLAD_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
endif()
if(GOLAD_MPI AND MPI_FOUND)
  target_link_libraries(golad_cluster PRIVATE MPI::MPI_CXX)
  set_source_files_properties(core/cluster/mpi_ranks.cpp TARGET_DIRECTORY golad_cluster
    PROPERTIES COMPILE_DEFINITIONS GOLAD_WITH_MPI)
else()
  message(STATUS "No MPI, so no --distributed")
endif()
