install_subdir('games', install_dir: pkgdatadir)
