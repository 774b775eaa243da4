import some_banner

some_banner.show()
