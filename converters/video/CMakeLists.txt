intray_converter(video)
