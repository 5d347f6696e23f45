echo brew
