i18n.gettext('hexledger')
