"""SimQuAC: conversations about documents, between a student and a teacher."""
