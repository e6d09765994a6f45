intray_converter(markdown intray_office)
qt_add_resources(intray-markdown templates PREFIX / FILES paper.html screen.html)
