## pictures
