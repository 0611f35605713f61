"""What `build.spec` needs to make a release, and the ways to build and time one."""
