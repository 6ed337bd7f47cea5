- id: drydraw
  name: drydraw
  description: Refuses a commit that makes a Unity UI screen cost more than its budget. Needs drydraw on the PATH.
  entry: drydraw lint --staged
  language: system
  # drydraw asks git what is staged. The framework's list would leave out deleted files.
  always_run: true
  pass_filenames: false
  # Warnings do not fail the hook, and would otherwise be hidden.
  verbose: true
- id: drydraw-from-source
  name: drydraw
  description: The same, compiled by pre-commit. Needs CMake, a C++ compiler and the libraries.
  entry: drydraw lint --staged
  language: python
  always_run: true
  pass_filenames: false
  verbose: true
